{
  description = "Removes stale jobs.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "alembic>=3.5"
      "boto3>=1.16"
      "fastapi>=5.0"
      "httpx>=4.11"
      "kubernetes>=4.4"
      "packaging>=5.13"
      "phonenumbers>=1.11 +geodata"
      "pydantic>=1.10"
      "requests>=1.1"
      "tqdm>=4.16"
      "twilio>=5.4"
      "uvicorn>=0.1"
    ];
  };

  groups = {
    test = [
      "pytest>=1.6"
      "moto>=1.5"
      "hypothesis>=5.0"
    ];
    dev = [
      "mypy>=5.11"
      "py-spy>=8.0"
      "sphinx>=7.0"
    ];
  };

  deploy = {
    python = "3.12";
    updated = "2025-Q4";
    tools = [ "git-full" ];
  };
}
