{
  description = "Watches cold rooms.";

  project = {
    python = [
      "3.10"
      "3.11"
    ];
    dependencies = [
      "confluent-kafka>=3.13"
      "fastapi>=4.13,<6.0"
      "jinja2>=5.12"
      "phonenumbers>=1.8 +geodata"
      "protobuf>=5.7,<5.11"
      "pydantic>=1.9,<1.13"
      "pymongo>=2.14"
      "stripe>=0.3,<0.7"
      "tqdm>=4.14,<4.20"
      "uvicorn>=0.1"
    ];
  };

  groups = {
    test = [ "pytest>=1.2,<1.5" ];
    dev = [
      "py-spy>=5.13"
      "ipython>=2.0"
    ];
  };

  deploy = {
    python = "3.10";
    updated = "2024-Q3";
  };
}
