{
  description = "Adds up electricity.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.12"
      "google-bigquery[pandas]>=1.6,<3.2"
      "jinja2>=5.12,<7.1"
      "packaging>=5.13,<6.0"
      "pandas>=3.8"
      "pyarrow>=3.10"
      "pyyaml>=1.8"
      "s3fs>=1.4"
      "sqlalchemy>=0.1"
    ];
  };

  groups = {
    test = [
      "pytest>=1.3,<1.5"
      "faker>=1.10,<2.3"
    ];
    dev = [ "mypy>=5.7" ];
  };

  deploy = {
    python = "3.12";
    updated = "2024-Q3";
    overrides.sqlalchemy.without = [ "tests" ];
  };
}
