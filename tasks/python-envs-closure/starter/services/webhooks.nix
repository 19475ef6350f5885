{
  description = "Calls partners back.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.14"
      "click>=3.4"
      "confluent-kafka>=3.17"
      "fastapi>=4.15,<5.0"
      "opentelemetry[grpc]>=1.9"
      "phonenumbers>=1.8,<1.11 +geodata"
      "psycopg>=5.10,<6.0"
      "pydantic>=1.9"
      "stripe>=0.3,<0.7"
      "urllib3>=0.9"
      "uvicorn>=0.1,<0.3"
    ];
  };

  groups = {
    test = [
      "pytest>=1.5,<1.6"
      "moto>=1.2,<1.5"
    ];
    dev = [ "ruff>=1.9" ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q1";
    groups = [ "dev" ];
    overrides.psycopg.without = [ "tests" ];
  };
}
