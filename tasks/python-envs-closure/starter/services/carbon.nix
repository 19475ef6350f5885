{
  description = "Reports emissions.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "azure-storage>=2.1"
      "duckdb>=2.16"
      "pandas>=3.9,<4.0"
      "pyyaml>=1.7"
      "s3fs>=1.5"
      "sqlalchemy>=0.1"
      "statsmodels>=5.10,<5.14"
      "urllib3>=0.8,<0.12"
    ];
    programs = [ "dot" ];
  };

  groups = {
    test = [ "pytest>=1.3" ];
    dev = [ "jupyterlab>=0.8" ];
  };

  deploy = {
    python = "3.11";
    updated = "2024-Q4";
    overrides.statsmodels.without = [ "tests" ];
  };
}
