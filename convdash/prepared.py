"""Queries whose SQL is compiled once, for the steps that every turn and every message takes.

The ORM spends some ten times as long building a small query as the database spends answering it.
Anywhere but on those steps, use the ORM as it comes.
"""

from collections.abc import Callable, Sequence
from functools import cache, wraps
from typing import Any, TypeVar, TypeVarTuple

from django.db import DEFAULT_DB_ALIAS, DatabaseError, connections, models
from django.db.models import Field, Model, QuerySet, Value
from django.db.models.base import ModelState

RowT = TypeVar("RowT")
Arguments = TypeVarTuple("Arguments")

_INTEGER_BITS = 64
_STORED_AS_IT_IS: dict[type, type] = {
    models.BooleanField: bool,
    models.CharField: str,
    models.FloatField: float,
    models.PositiveIntegerField: int,
    models.PositiveSmallIntegerField: int,
    models.TextField: str,
}


def prepared(build: Callable[[*Arguments], QuerySet[Any, RowT]]) -> Callable[[*Arguments], list[RowT]]:
    """Turn a function that returns a queryset of models, or of ``values_list`` tuples, into its rows.

    The function runs once, on stand-ins, so it may only hand its arguments to lookups.
    """
    statement: _Select | None = None

    @wraps(build)
    def fetch(*arguments: *Arguments) -> list[RowT]:
        nonlocal statement
        given: Sequence[object] = arguments
        if any(map(_changes_the_sql, given)):
            return list(build(*arguments))
        if statement is None:
            slots: Any = [_Slot(index, example) for index, example in enumerate(given)]
            statement = _Select(build(*slots))
        return statement.fetch(given)

    return fetch


def single(rows: Sequence[RowT], model: Any) -> RowT:
    """What ``get`` would have returned, or raised."""
    if not rows:
        raise model.DoesNotExist
    return rows[0]


def update(row: Model, *names: str) -> None:
    """``row.save(update_fields=names)``, without its signals."""
    sql, fields = _update_sql(type(row), names)
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        cursor.execute(sql, _values(row, fields, connection, adding=False))
        if not cursor.rowcount:
            raise DatabaseError(f"The {type(row).__name__} to be updated is no longer stored.")


def insert(row: Model) -> None:
    """``row.save(force_insert=True)``, without its signals."""
    connection = connections[DEFAULT_DB_ALIAS]
    if not connection.features.can_return_columns_from_insert:
        row.save(force_insert=True)
        return
    sql, fields = _insert_sql(type(row))
    with connection.cursor() as cursor:
        cursor.execute(sql, _values(row, fields, connection, adding=True))
        (key,) = cursor.fetchone()
    row.pk = row._meta.pk.to_python(key)
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def _changes_the_sql(argument: object) -> bool:
    return argument is None or (isinstance(argument, int) and argument.bit_length() >= _INTEGER_BITS)


class _Slot(Value):
    """Compiles to a parameter that says which argument goes there. An example gives its type."""

    def __init__(self, index: int, example: object) -> None:
        super().__init__(index, Value(example).output_field)

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


class _Select:
    def __init__(self, queryset: Any) -> None:
        self.compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.parameters = self.compiler.as_sql()
        columns = [column for column, *_ in self.compiler.select]
        self.converters = self.compiler.get_converters(columns)
        self.build = tuple if queryset.query.selected else _Builder(self.compiler.klass_info, columns)

    def fetch(self, arguments: Sequence[object]) -> list[Any]:
        connection = connections[DEFAULT_DB_ALIAS]
        parameters = [
            it.output_field.get_db_prep_value(arguments[it.value], connection) if type(it) is _Slot else it
            for it in self.parameters
        ]
        with connection.cursor() as cursor:
            cursor.execute(self.sql, parameters)
            rows = cursor.fetchall()
        if self.converters:
            rows = self.compiler.apply_converters(rows, self.converters)
        return list(map(self.build, rows))


class _Builder:
    """Makes instances as unpickling would. A model's constructor takes as long as all the rest."""

    def __init__(self, layout: dict[str, Any], columns: list[Any]) -> None:
        self.model = layout["model"]
        self.places = {columns[index].target.attname: index for index in layout["select_fields"]}
        self.key = self.places[self.model._meta.pk.attname]
        self.related = [
            (it["local_setter"], _Builder(it, columns)) for it in layout.get("related_klass_infos", ())
        ]

    def __call__(self, row: Sequence[object]) -> Any:
        if row[self.key] is None:
            return None
        instance = self.model.__new__(self.model)
        vars(instance).update({name: row[index] for name, index in self.places.items()}, _state=ModelState())
        instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS
        for attach, build in self.related:
            attach(instance, build(row))
        return instance


@cache
def _update_sql(model: Any, names: tuple[str, ...]) -> tuple[str, list["Field[Any, Any]"]]:
    fields, key = [model._meta.get_field(name) for name in dict.fromkeys(names)], model._meta.pk
    changes = ", ".join(f"{_quote(field.column)} = %s" for field in fields)
    return f"UPDATE {_quote(model._meta.db_table)} SET {changes} WHERE {_quote(key.column)} = %s", [
        *fields,
        key,
    ]


@cache
def _insert_sql(model: Any) -> tuple[str, list["Field[Any, Any]"]]:
    fields = [field for field in model._meta.concrete_fields if field is not model._meta.auto_field]
    columns, values = ", ".join(_quote(field.column) for field in fields), ", ".join(["%s"] * len(fields))
    table, key = _quote(model._meta.db_table), _quote(model._meta.pk.column)
    return f"INSERT INTO {table} ({columns}) VALUES ({values}) RETURNING {key}", fields


def _values(row: Model, fields: Sequence["Field[Any, Any]"], connection: Any, *, adding: bool) -> list[Any]:
    given = vars(row)
    return [
        value
        if type(value := given.get(field.attname)) is _STORED_AS_IT_IS.get(type(field))
        else field.get_db_prep_save(field.pre_save(row, adding), connection)
        for field in fields
    ]


def _quote(name: str) -> str:
    return connections[DEFAULT_DB_ALIAS].ops.quote_name(name)
