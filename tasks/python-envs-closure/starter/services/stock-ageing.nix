{
  description = "Finds old stock.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "azure-storage>=2.1"
      "matplotlib>=0.7"
      "numba>=3.8"
      "opentelemetry>=1.10"
      "pandas>=3.10"
      "polars>=0.4"
      "sqlalchemy>=0.1"
      "urllib3>=0.8"
    ];
  };

  groups = {
    test = [
      "pytest>=1.5"
      "hypothesis>=4.0"
      "faker>=2.4"
    ];
    dev = [
      "ruff>=1.9"
      "py-spy>=5.14"
      "jupyterlab>=0.12,<0.16"
    ];
  };

  deploy = {
    python = "3.12";
    updated = "2025-Q3";
    groups = [ "test" ];
    tools = [
      "git-full"
      "curl"
    ];
  };
}
