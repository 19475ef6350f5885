{
  description = "Matches bank statements.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
    ];
    dependencies = [
      "boto3>=1.12"
      "dask[dataframe]>=1.1,<2.1"
      "matplotlib>=0.7"
      "numba>=3.6,<3.8"
      "pandas>=3.8"
      "plotly>=2.14"
      "sentry-sdk>=1.14"
      "typing-extensions>=4.14"
    ];
  };

  groups = {
    test = [ "pytest>=1.2,<1.5" ];
    dev = [
      "ipython>=2.0,<2.2"
      "ruff>=1.6,<1.7"
      "py-spy>=5.13"
    ];
  };

  deploy = {
    python = "3.10";
    updated = "2024-Q2";
    tools = [ "gdb" ];
    overrides.pandas.without = [ "tests" ];
  };
}
