{
  description = "Finds lots and growers.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
    ];
    dependencies = [
      "confluent-kafka>=3.17"
      "fastapi>=4.16,<5.0"
      "opentelemetry>=1.9,<1.12"
      "pydantic>=1.9,<1.13"
      "pyjwt[crypto]>=0.12"
      "pymongo>=2.14"
      "pyyaml>=1.7"
      "redis>=2.2"
      "uvicorn>=0.1"
    ];
  };

  groups = {
    test = [ "pytest>=1.2" ];
    dev = [ "mypy>=5.8,<5.13" ];
  };

  deploy = {
    python = "3.10";
    updated = "2025-Q1";
  };
}
