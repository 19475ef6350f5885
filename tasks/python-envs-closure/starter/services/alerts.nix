{
  description = "Warns of frost.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "confluent-kafka>=3.14"
      "fastapi>=4.15"
      "grpcio>=1.14"
      "opentelemetry>=1.10"
      "pydantic>=1.11"
      "pyjwt[crypto]>=0.12"
      "pyyaml>=1.7"
      "stripe>=0.3"
      "uvicorn>=0.3"
    ];
  };

  groups = {
    test = [
      "pytest>=1.3"
      "faker>=2.3"
      "hypothesis>=5.0"
    ];
    dev = [
      "py-spy>=7.0"
      "ipython>=2.2"
    ];
  };

  deploy = {
    python = "3.12";
    updated = "2025-Q4";
    groups = [ "test" ];
    tools = [ "strace" ];
  };
}
