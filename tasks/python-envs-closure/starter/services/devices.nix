{
  description = "Registers field sensors.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "alembic>=3.3"
      "confluent-kafka>=3.14,<3.20"
      "fastapi>=4.13,<6.0"
      "grpcio>=1.13,<1.17"
      "opentelemetry[grpc]>=1.8"
      "pydantic>=1.9,<1.13"
      "pyjwt[crypto]>=0.13"
      "redis>=2.2"
      "requests>=1.1,<1.2"
      "sqlalchemy>=0.2,<1.0"
      "typing-extensions>=4.14"
      "uvicorn>=0.1"
    ];
  };

  groups = {
    test = [ "pytest>=1.2" ];
    dev = [ "sphinx>=5.3,<7.0" ];
  };

  deploy = {
    python = "3.11";
    updated = "2024-Q4";
  };
}
