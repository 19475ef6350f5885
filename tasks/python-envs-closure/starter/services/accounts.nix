{
  description = "Signs growers in.";

  project = {
    python = [ "3.12" ];
    dependencies = [
      "boto3>=1.12"
      "confluent-kafka>=3.14,<3.18"
      "cryptography>=5.6"
      "fastapi>=4.13,<5.0"
      "httpx>=4.11"
      "kubernetes>=4.1"
      "packaging>=5.13,<6.0"
      "pydantic>=1.9,<1.13"
      "pymongo>=2.14,<2.18"
      "pyyaml>=1.7"
      "requests>=1.1"
      "uvicorn>=0.1,<0.3"
    ];
    fromSource = [ "cryptography" ];
  };

  groups = {
    test = [
      "pytest>=1.3,<1.6"
      "faker>=2.0,<2.1"
      "hypothesis>=2.8"
    ];
    dev = [ "ruff>=1.6" ];
  };

  deploy = {
    python = "3.12";
    updated = "2024-Q3";
    pins = [
      "typing-extensions>=4.14,<4.16"
      "urllib3>=0.9,<0.10"
    ];
    tools = [ "gdb" ];
  };
}
