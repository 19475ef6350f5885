{
  description = "Sums up inspections.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "azure-storage>=1.13,<2.3"
      "boto3>=1.12"
      "google-bigquery[pandas]>=2.2,<3.2"
      "opentelemetry>=1.9"
      "packaging>=5.13"
      "pandas>=3.9"
      "plotly>=2.14"
      "statsmodels>=5.8"
      "tqdm>=4.14,<4.18"
    ];
  };

  groups = {
    test = [ "pytest>=1.3,<1.5" ];
    dev = [
      "mypy>=5.8,<5.11"
      "ruff>=1.6,<1.7"
    ];
  };

  deploy = {
    python = "3.10";
    updated = "2024-Q3";
    pins = [
      "numpy>=4.3,<5.0"
      "protobuf>=5.9,<5.10"
    ];
    tools = [ "curl" ];
    overrides.google-bigquery.without = [ "tests" ];
  };
}
