"""Works, files and jobs for the manuscripts tests."""

import io
import zipfile

from django_tasks_db.models import DBTaskResult

from convdash.jobs.queue import run_job
from manuscripts.services.works import SAMPLE
from manuscripts.vault.files import files_in_folder

LEAK = "形見の万年筆"
HINT = "飴色の万年筆"
CONFLICT = "黒い髪"
THIRD = "episodes/ep_0003.md"


def sample_files(**changed):
    """The sample work. Its third episode holds a leak, a contradiction and some slips."""
    return files_in_folder(SAMPLE) | changed


def zipped(files, folder=""):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(folder + path, content)
    return packed.getvalue()


def unzipped(data):
    """Without the work's own folder."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}


def word_document(body):
    from docx import Document
    from docx.oxml import parse_xml
    from docx.oxml.ns import nsdecls

    document = Document()
    for index, paragraph in enumerate(parse_xml(f"<w:body {nsdecls('w')}>{body}</w:body>")):
        document.element.body.insert(index, paragraph)
    document.save(packed := io.BytesIO())
    return packed.getvalue()


def run_jobs():
    """What the worker does, in this process, until the queue is empty."""
    while task := DBTaskResult.objects.ready().first():
        task.delete()
        run_job.call(*task.args_kwargs["args"])


def _note(quote):
    said = {"ja": "唐突です。", "en": "Abrupt."}
    return {"aspect": "pacing", "severity": "warning", "quote": quote, "message": said, "suggestion": said}


READING = {
    "scores": dict.fromkeys(
        ("coherence", "pacing", "prose", "character", "style", "excitement", "resonance"), 50
    ),
    "findings": [_note("電話が鳴った。"), _note("本文にない一文。")],
}
"""An LLM's answer on the sample's third episode."""
