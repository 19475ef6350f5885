{
  description = "Follows a crate to its tree.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.14"
      "fastapi>=4.15"
      "httpx>=4.11"
      "kubernetes>=4.8"
      "packaging>=5.13"
      "pydantic>=1.11"
      "redis>=2.2"
      "twilio>=5.8"
      "urllib3>=0.8"
      "uvicorn>=0.3"
    ];
    programs = [ "dot" ];
  };

  groups = {
    test = [
      "pytest>=1.5"
      "faker>=2.3"
    ];
    dev = [
      "ruff>=1.9"
      "py-spy>=8.0"
    ];
  };

  deploy = {
    python = "3.13";
    updated = "2025-Q4";
    tools = [
      "postgresql"
      "curl"
    ];
    overrides.kubernetes.without = [ "tests" ];
  };
}
