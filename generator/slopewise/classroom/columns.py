"""The columns that say who a row is about, as LMSs, forms and people name them."""

import re
from typing import NamedTuple

from slopewise.record.key import Student
from slopewise.tables.grid import heading
from slopewise.tables.row import Row

# Headings without case, spaces or punctuation; an earlier one wins over a later.
_HEADINGS = {
    "id": "sisuserid studentid studentnumber studentno idnumber idnummer studentidnumber matriculationnumber "
    "matrikelnummer "
    "candidatenumber rollnumber rollno registrationnumber sid userid id",
    "email": "emailaddress email studentemail mail emailadresse adressedecourriel correo",
    "login": "sisloginid username login loginid netid",
    "name": "student studentname fullname name",
    "first": "firstname givenname forename first vorname prénom nombre",
    "last": "lastname surname familyname last nachname nom nomdefamille apellidos",
    "section": "section group",
    "paper": "paper papercode code paperid",
}
_POLITE = re.compile("^(?:whatis|please)?(?:enter|type|write)?(?:your|the)?")


class People(NamedTuple):
    columns: dict[str, list[int]]

    def cell(self, row: Row, field: str) -> str:
        cells = (row.cell(column) for column in self.columns.get(field, ()))
        return next((cell for cell in cells if cell not in ("", "-") and cell.lower() != "anonymous"), "")

    def student(self, row: Row) -> Student:
        first, last = self.cell(row, "first"), self.cell(row, "last")
        name = self.cell(row, "name")
        name = f"{first} {last or name}".strip() if first or last else name
        login, email = self.cell(row, "login"), self.cell(row, "email")
        # A spreadsheet guards an ID's leading zeros as '007 or ="007".
        number = re.sub(r"^'|^=\"(.*)\"$", r"\1", self.cell(row, "id"))
        return Student(
            number,
            " ".join(name.split()),
            email or (login if "@" in login else ""),
            login,
            self.cell(row, "lms_id"),
            self.cell(row, "section"),
        )


def people_columns(header: Row) -> People:
    found = [_POLITE.sub("", heading(re.sub(r"\(.*\)", "", cell))) for cell in header.cells]
    # Microsoft Forms adds a 2 to a question that is named like one of its own columns.
    found = [name[:-1] if name.endswith("2") and name[:-1] in found else name for name in found]
    columns = {
        field: [i for name in names.split() for i, cell in enumerate(found) if cell == name]
        for field, names in _HEADINGS.items()
    }
    if "id" in found and (
        "completiontime" in found or "sisloginid" in found or (found[:2] == ["student", "id"] and "section" in found)
    ):
        # There "ID" is Microsoft Forms' row number, or Canvas's own user number.
        columns["id"].remove(found.index("id"))
        if "completiontime" not in found:
            columns["lms_id"] = [found.index("id")]
    if not columns["paper"]:
        columns["paper"] = [i for i, name in enumerate(found) if "papercode" in name or "codeonyourpaper" in name][:1]
    if not columns["email"]:
        columns["email"] = [i for i, name in enumerate(found) if re.fullmatch(r"\D{0,20}email(address)?", name)][:1]
    return People({field: each for field, each in columns.items() if each})
