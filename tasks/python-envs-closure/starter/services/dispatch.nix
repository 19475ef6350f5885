{
  description = "Assigns lorries.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "fastapi>=4.13,<4.18"
      "grpcio>=1.13"
      "orjson>=3.14"
      "protobuf>=5.9,<5.10"
      "pydantic>=1.9"
      "pyjwt[crypto]>=0.10,<0.14"
      "stripe>=0.2,<0.6"
      "tqdm>=4.14"
      "uvicorn>=0.1"
    ];
  };

  groups = {
    test = [
      "pytest>=1.2"
      "hypothesis>=3.0,<6.0"
    ];
    dev = [
      "mypy>=5.10"
      "py-spy>=5.13"
    ];
  };

  deploy = {
    python = "3.12";
    updated = "2024-Q3";
    groups = [ "test" ];
    pins = [ "numpy>=4.3,<5.0" ];
  };
}
