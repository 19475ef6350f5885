{
  description = "Reports abstraction.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.14"
      "jinja2>=7.1"
      "pandas>=3.10"
      "pyarrow>=3.14"
      "pyyaml>=1.7"
      "s3fs>=1.5"
      "scipy>=1.12"
      "statsmodels>=5.10"
    ];
  };

  groups = {
    test = [
      "pytest>=1.5"
      "faker>=2.3"
      "moto>=1.4"
    ];
    dev = [ "mypy>=5.11" ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q4";
    pins = [
      "packaging>=6.0"
      "numpy>=5.3"
    ];
  };
}
