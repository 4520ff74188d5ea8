from pathlib import Path

import yaml

from manuscripts import judges
from manuscripts.judges.wording import read_data


def test_the_data_files_read_the_same_where_pyyaml_lacks_its_c_parser():
    files = sorted(Path(judges.__file__).parent.rglob("*.yaml"))
    assert files
    for file in files:
        assert yaml.safe_load(file.read_text(encoding="utf-8")) == read_data(file), file
