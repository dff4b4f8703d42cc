"""What a participant is told of their data. Each sentence must stay true of `Participation`."""

from pathlib import Path

from game.playtest.study.participation import Participation


def on_data(part: Participation) -> str:
    send_to = part.study.spec.send_to
    fate = (
        f"At the end you get one file of it all, and are asked to send that to {send_to}"
        if send_to
        else "At the end it is all put in one file here, which the people who run the study collect"
    )
    return (
        "The game notes all that you do in it, with its timing, and your ratings and answers. It keeps "
        f"them under your code, {part.code}, on this computer, in:\n{part.folder}\n"
        f"The game sends nothing over any network. {_ended(fate)}\n"
        "You can skip any question. The pause menu lets you stop and go on later. It also has Leave the "
        "study, where you can finish early, or withdraw and have your data deleted from this computer."
    )


def on_file(part: Participation, file: Path) -> str:
    send_to = part.study.spec.send_to
    fate = (
        f"Nothing has been sent. Please send this file to {send_to}"
        if send_to
        else "Please tell the people who run the study that you have finished. They will collect this file"
    )
    return (
        f"The record of your play, your ratings and your answers are in one file:\n{file}\n{_ended(fate)}\n"
        "The game keeps its own copy on this computer, and Withdraw deletes both. To withdraw once the file "
        f"has left this computer, give your code, {part.code}, to the people who run the study."
    )


def on_withdrawing(part: Participation) -> str:
    copies = (
        " If your file has already been sent or collected, ask the people who run the study to delete their "
        f"copy, and give them your code, {part.code}."
    )
    return "All that the game has kept of you will be deleted from this computer." + copies * part.has_ended


def _ended(sentence: str) -> str:
    return sentence if sentence.endswith((".", "!", "?", "。")) else f"{sentence}."
