{
  description = "Charges cards.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "alembic>=3.2"
      "cryptography>=5.4,<5.9"
      "fastapi>=4.13,<4.16"
      "kubernetes>=4.1"
      "opentelemetry[grpc]>=1.8"
      "protobuf>=5.7"
      "psycopg>=5.8,<6.0"
      "pydantic>=1.8,<1.13"
      "sentry-sdk>=1.14,<1.17"
      "sqlalchemy>=0.1,<0.2"
      "stripe>=0.3"
      "twilio>=5.4,<5.12"
      "uvicorn>=0.1"
    ];
    fromSource = [
      "cryptography"
      "psycopg"
    ];
  };

  groups = {
    test = [
      "pytest>=1.2"
      "faker>=1.10,<2.0"
      "hypothesis>=3.0"
    ];
    dev = [
      "sphinx>=5.3,<5.5"
      "mypy>=5.8,<5.10"
      "ruff>=1.6"
    ];
  };

  deploy = {
    python = "3.11";
    updated = "2024-Q2";
    pins = [ "certifi>=3.0,<4.0" ];
    overrides.cryptography.without = [ "tests" ];
  };
}
