"""Answers one table question with smolagents. Each line in and out is JSON; see smolagents.ts."""

import json
import sys

from smolagents import AgentError, ChatMessage, CodeAgent, LogLevel, MessageRole, Model
from smolagents.models import get_clean_message_list, tool_role_conversions

STEPS = 3
PIPE = sys.stdout


def say(value: object) -> None:
    print(json.dumps(value), file=PIPE, flush=True)


class PipedModel(Model):
    def generate(
        self, messages: list[ChatMessage], stop_sequences: list[str] | None = None, **_: object
    ) -> ChatMessage:
        plain = get_clean_message_list(messages, role_conversions=tool_role_conversions, flatten_messages_as_text=True)
        say({"messages": plain})
        reply: str | None = json.loads(sys.stdin.readline())
        if reply is None:
            raise ValueError("The prompt does not fit the model's window.")
        for stop in stop_sequences or []:
            reply = reply.split(stop)[0]
        return ChatMessage(role=MessageRole.ASSISTANT, content=reply)


def main() -> None:
    sys.stdout = sys.stderr
    given = json.loads(sys.stdin.readline())
    agent = CodeAgent([], PipedModel(), max_steps=STEPS, verbosity_level=LogLevel.OFF)
    agent.state["table_csv"] = given["csv"]
    task = (
        f"This table is also in the string `table_csv`:\n{given['shown']}\n\n"
        f"Question: {given['question']}\nThe final answer is the bare name or number."
    )
    try:
        say({"answer": str(agent.run(task))})
    except AgentError:
        say({"answer": None})


if __name__ == "__main__":
    main()
