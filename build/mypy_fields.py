"""A mypy plugin that checks `**changes` against the fields of a class, so that no class lists its fields twice.

`Fields[Hero]` becomes a TypedDict with each field of `Hero`, none of them required.
"""

from collections.abc import Callable

from mypy.nodes import ARG_NAMED_OPT, Var
from mypy.plugin import AnalyzeTypeContext, MethodSigContext, Plugin
from mypy.types import (
    AnyType,
    FunctionLike,
    Instance,
    Type,
    TypedDictType,
    TypeOfAny,
    UnionType,
    get_proper_type,
)

FIELDS = "companion.engine.frozen.Fields"
GENERIC_METHODS = (".replace", ".set")
"""Those of `Model` and `Transition`. Their class is a type variable, which is known only where they are called."""


def _fields_of(owner: Type) -> dict[str, Type] | None:
    """The fields of a class, or of any class in a union. None if the class is not known."""
    owner = get_proper_type(owner)
    if isinstance(owner, UnionType):
        each = [_fields_of(item) or {} for item in owner.items]
        names = dict.fromkeys(name for fields in each for name in fields)
        return {name: UnionType.make_union([fields[name] for fields in each if name in fields]) for name in names}
    if not isinstance(owner, Instance):
        return None
    return {
        name: node.type or AnyType(TypeOfAny.unannotated)
        for base in reversed(owner.type.mro)
        if not base.fullname.startswith(("builtins.", "pydantic."))
        for name, symbol in base.names.items()
        if isinstance(node := symbol.node, Var)
        and node.is_initialized_in_class
        and not (node.is_classvar or name.startswith(("_", "model_")))
    }


def _as_typed_dict(context: AnalyzeTypeContext) -> Type:
    owner = context.api.analyze_type(context.type.args[0])
    fields = _fields_of(owner)
    if fields is None:
        return context.api.named_type(FIELDS, [owner])
    return TypedDictType(fields, set(), set(), context.api.named_type("typing._TypedDict", []))


def _with_fields_as_keywords(context: MethodSigContext) -> FunctionLike:
    signature = context.default_signature
    changes = get_proper_type(signature.arg_types[0]) if len(signature.arg_types) == 1 else None
    if not isinstance(changes, Instance) or changes.type.fullname != FIELDS:
        return signature
    fields = _fields_of(changes.args[0])
    if fields is None:
        return signature.copy_modified(arg_types=[AnyType(TypeOfAny.special_form)])
    return signature.copy_modified(
        arg_names=list(fields), arg_types=list(fields.values()), arg_kinds=[ARG_NAMED_OPT] * len(fields)
    )


class FieldsPlugin(Plugin):
    def get_type_analyze_hook(self, fullname: str) -> Callable[[AnalyzeTypeContext], Type] | None:
        return _as_typed_dict if fullname == FIELDS else None

    def get_method_signature_hook(self, fullname: str) -> Callable[[MethodSigContext], FunctionLike] | None:
        return _with_fields_as_keywords if fullname.endswith(GENERIC_METHODS) else None


def plugin(version: str) -> type[Plugin]:
    return FieldsPlugin
