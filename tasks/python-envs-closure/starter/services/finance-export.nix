{
  description = "Closes the month.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.14"
      "duckdb>=2.18,<2.21"
      "jinja2>=7.0"
      "matplotlib>=0.7"
      "pandas>=3.10,<4.0"
      "polars>=0.6"
      "scipy>=1.13"
      "sentry-sdk>=1.14"
      "statsmodels>=5.10"
    ];
  };

  groups = {
    test = [
      "pytest>=1.6"
      "faker>=2.3,<2.4"
      "hypothesis>=6.0"
    ];
    dev = [
      "ruff>=1.9,<1.11"
      "jupyterlab>=0.9,<0.14"
      "py-spy>=6.0"
    ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q2";
    pins = [ "urllib3>=0.12" ];
  };
}
