from manuscripts.judges.episode import StoryDate
from manuscripts.judges.findings import Reference


def write_date(date: StoryDate) -> str:
    return f"{date.year:04}-{date.month:02}-{date.day:02}"


def cite_date(episode: int, date: StoryDate) -> Reference:
    return Reference(quote=f"story_date: {write_date(date)}", episode=episode)
