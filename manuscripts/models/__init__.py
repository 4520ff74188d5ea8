from manuscripts.models.decisions import Decision
from manuscripts.models.episodes import Episode, Revision
from manuscripts.models.jobs import Review, Suggestion, Survey
from manuscripts.models.works import VaultFile, Work

__all__ = ["Decision", "Episode", "Review", "Revision", "Suggestion", "Survey", "VaultFile", "Work"]
