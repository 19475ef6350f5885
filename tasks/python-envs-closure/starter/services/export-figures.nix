{
  description = "Fills in trade statistics.";

  project = {
    python = [
      "3.10"
      "3.11"
    ];
    dependencies = [
      "azure-storage>=2.1"
      "duckdb>=2.16,<2.21"
      "google-bigquery[pandas]>=2.0,<3.2"
      "numba>=3.6"
      "pandas>=3.9"
      "protobuf>=5.9"
      "psycopg>=5.10,<6.0"
      "pyyaml>=1.7"
      "sentry-sdk>=1.14"
    ];
  };

  groups = {
    test = [ "pytest>=1.5,<1.6" ];
    dev = [
      "py-spy>=5.13"
      "mypy>=5.11"
    ];
  };

  deploy = {
    python = "3.10";
    updated = "2024-Q4";
    pins = [ "protobuf>=5.10,<5.11" ];
  };
}
