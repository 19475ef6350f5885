{
  description = "Prepares subsidy claims.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.16"
      "dask[dataframe]>=1.1,<2.1"
      "duckdb>=2.20"
      "matplotlib>=0.11"
      "pandas>=3.9,<3.11"
      "plotly>=2.16"
      "pyyaml>=1.8"
      "sentry-sdk>=1.17"
      "typing-extensions>=4.14"
    ];
  };

  groups = {
    test = [
      "pytest>=1.5"
      "faker>=2.3"
      "hypothesis>=5.0"
    ];
    dev = [
      "jupyterlab>=0.9,<0.16"
      "ipython>=2.4"
    ];
  };

  deploy = {
    python = "3.12";
    updated = "2025-Q2";
    groups = [ "test" ];
    pins = [ "urllib3>=0.12" ];
    overrides.pandas.without = [ "tests" ];
  };
}
