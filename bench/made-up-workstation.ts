/** A bridge's configuration with all that it names: commands, a folder, a web site and an MCP server. */
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { serveOnLoopback } from './loopback-server.ts';

const FILES: Record<string, string> = {
  'output/disks': `Filesystem      Size  Used Avail Use% Mounted on
/dev/nvme0n1p2  468G  301G  143G  68% /
/dev/sdb1       1.8T  1.1T  642G  63% /media/backup
tmpfs           7.8G  412M  7.4G   6% /tmp`,
  'output/battery': 'State: discharging\nCharge: 47%\nTime left: 2.4 hours\nCycles: 311',
  'output/commits': `9f3c2e1 Mend the login timeout (Priya)
41ab7d0 Add the invoice export (Jonas)
c07e955 Update the translations (Mira)`,
  'output/queue': 'Job 88: offer.pdf, 4 pages, waiting\nJob 89: photo.jpg, 1 page, held',
  'output/backup': 'Letzte Sicherung: 14. März, 02:10 Uhr\nGröße: 38 GB\nFehler: keine',
  'output/mail': 'mail is running, since Monday',
  'output/web': 'web is stopped',
  'output/database': 'database is running, with 12 connections',
  'shared/garden.txt': 'The hedge is cut in June.\nThe shed key hangs behind the fuse box.\n',
  'shared/umzug.md':
    '# Umzug\n\nDer Transporter kommt am 9. Mai.\n\nDie Kaution beträgt 1.650 Euro.\n',
  'shared/server.log': Array.from({ length: 137 }, (_, at) => `request ${at}\n`).join(''),
  'archive/lease.txt': 'The lease ends in August 2029.\n',
};

const PAGES: Record<string, string> = {
  '/pool': `<title>Town pool</title><nav>Home Prices Jobs</nav><h1>Town pool</h1>
    <p>We open at 6:30 on weekdays.</p><p>A day ticket costs 5.80 euros.</p>
    <p>The sauna is closed in July.</p>`,
  '/abfall.html': `<title>Abfall</title><h1>Abfuhr</h1><p>Papier wird dienstags abgeholt.</p>
    <p>Sperrmüll kostet 35 Euro je Abholung.</p><p>Der Wertstoffhof liegt in der Mühlstraße.</p>`,
};

function configFor(host: string): object {
  const server = createRequire(import.meta.url).resolve(
    '@modelcontextprotocol/server-filesystem/dist/index.js',
  );
  const showing = (description: string, file: string) => ({
    description,
    run: ['cat', `output/${file}`],
  });
  return {
    commands: {
      uptime: { description: 'Show how long this computer has been running.', run: ['uptime'] },
      disk_space: showing('Show the free and used space on each disk.', 'disks'),
      battery: showing('Show the charge and state of the battery.', 'battery'),
      recent_commits: showing('Show the latest commits of the project.', 'commits'),
      print_queue: showing('List the jobs that wait for the printer.', 'queue'),
      sicherung: showing('Zeigt den Stand der letzten Datensicherung.', 'backup'),
      service_status: {
        description: 'Tell whether a service is running.',
        run: ['cat', '{service}'],
        cwd: 'output',
        arguments: { service: { type: 'enum', values: ['mail', 'web', 'database'] } },
      },
      count_lines: {
        description: 'Count the lines of a file.',
        run: ['wc', '-l', '{file}'],
        arguments: { file: { type: 'path', folder: 'shared' } },
      },
    },
    folders: { shared: { path: 'shared', description: 'notes and logs' } },
    web: { hosts: [host] },
    servers: {
      archive: { run: [process.execPath, server, 'archive'], tools: ['get_file_info'] },
    },
  };
}

export interface Workstation {
  config: string;
  /** The address of its web site, without a closing slash. */
  site: string;
  close(): Promise<void>;
}

export async function madeUpWorkstation(): Promise<Workstation> {
  const folder = await mkdtemp(join(tmpdir(), 'loupe-workstation-'));
  for (const [name, text] of Object.entries(FILES)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), text);
  }
  const web = await serveOnLoopback(({ url = '' }, response) => {
    const page = PAGES[url];
    response.writeHead(page ? 200 : 404, { 'Content-Type': 'text/html; charset=utf-8' }).end(page);
  });
  const config = join(folder, 'bridge.json');
  await writeFile(config, JSON.stringify(configFor(web.host)));
  return {
    config,
    site: web.url,
    async close() {
      web.close();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
