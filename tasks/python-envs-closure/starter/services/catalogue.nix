{
  description = "Lists produce.";

  project = {
    python = [ "3.11" ];
    dependencies = [
      "click>=3.4,<3.8"
      "fastapi>=4.15,<4.16"
      "httpx>=4.11,<5.2"
      "kubernetes>=4.1"
      "orjson>=3.14"
      "phonenumbers>=1.8,<1.9 +geodata"
      "pydantic>=1.7,<1.13"
      "sentry-sdk>=1.14,<1.17"
      "stripe>=0.3"
      "twilio>=5.4,<5.12"
      "uvicorn>=0.1"
    ];
  };

  groups = {
    test = [
      "pytest>=1.2,<1.5"
      "hypothesis>=3.0,<4.0"
      "moto>=1.0,<1.2"
    ];
    dev = [ "sphinx>=5.3,<5.5" ];
  };

  deploy = {
    python = "3.11";
    updated = "2024-Q2";
    pins = [
      "packaging>=5.13,<5.15"
      "typing-extensions>=4.14,<4.16"
    ];
  };
}
