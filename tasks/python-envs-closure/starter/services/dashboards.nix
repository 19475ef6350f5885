{
  description = "Charts for managers.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "azure-storage>=2.4"
      "click>=3.7"
      "dask[dataframe]>=3.0"
      "openpyxl>=4.13"
      "packaging>=5.13"
      "pandas>=3.11"
      "plotly>=2.16"
      "scipy>=1.15"
      "sentry-sdk>=1.15"
      "statsmodels>=5.10"
    ];
  };

  groups = {
    test = [ "pytest>=1.6" ];
    dev = [
      "mypy>=5.10"
      "ruff>=1.13"
      "jupyterlab>=0.14"
    ];
  };

  deploy = {
    python = "3.13";
    updated = "2025-Q4";
    groups = [ "dev" ];
    tools = [ "curl" ];
  };
}
