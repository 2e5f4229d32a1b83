"""Made from the OpenAPI schema by `make clients`."""
