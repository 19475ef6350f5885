{
  description = "Counts crates and rejects.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "azure-storage>=1.13"
      "jinja2>=5.12"
      "numba>=3.6"
      "openpyxl>=4.13"
      "opentelemetry[grpc]>=1.8"
      "pandas>=3.8,<4.0"
      "polars>=0.4"
      "psycopg>=5.8"
      "sentry-sdk>=1.14,<1.17"
      "statsmodels>=5.6,<5.12"
    ];
  };

  groups = {
    test = [ "pytest>=1.2,<1.3" ];
    dev = [
      "py-spy>=5.13"
      "ruff>=1.6"
      "jupyterlab>=0.8,<0.9"
    ];
  };

  deploy = {
    python = "3.11";
    updated = "2024-Q1";
  };
}
