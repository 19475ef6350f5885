{
  description = "Takes orders from shops.";

  project = {
    python = [
      "3.11"
      "3.12"
    ];
    dependencies = [
      "boto3>=1.12"
      "fastapi>=4.16,<6.0"
      "opentelemetry>=1.9"
      "pydantic>=1.11"
      "pymongo>=2.17,<2.18"
      "redis>=1.9"
      "requests>=1.1"
      "stripe>=0.3"
      "uvicorn>=0.1"
    ];
  };

  groups = {
    test = [ "pytest>=1.3" ];
    dev = [
      "ipython>=2.2"
      "py-spy>=5.14"
      "mypy>=5.13"
    ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q2";
    overrides.pymongo.without = [
      "symbols"
      "tests"
    ];
  };
}
