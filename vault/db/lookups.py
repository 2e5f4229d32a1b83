"""`__among` is `__in` for a long list of whole numbers: one array, where `__in` prepares a parameter for each."""

from typing import Any

from django.db import models

from vault.db.bulk import as_array


@models.ForeignKey.register_lookup
@models.BigIntegerField.register_lookup
class Among(models.Lookup[Any]):
    lookup_name = "among"
    prepare_rhs = False

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        column, parameters = self.process_lhs(compiler, connection)
        return f"{column} = ANY(%s::bigint[])", (*parameters, as_array(self.rhs))
