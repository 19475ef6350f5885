{
  description = "Job advertisements.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.12,<1.17"
      "celery[redis]>=3.2"
      "django>=1.13"
      "google-api-client>=4.11,<6.0 +discovery"
      "gunicorn>=3.9,<3.10"
      "openpyxl>=4.13,<5.3"
      "opentelemetry>=1.9"
      "packaging>=5.13"
      "phonenumbers>=1.9,<1.13"
      "psycopg>=5.8"
      "pyyaml>=1.7"
      "stripe>=0.3"
    ];
  };

  groups = {
    test = [
      "pytest>=1.5"
      "faker>=2.0,<2.4"
      "moto>=1.4"
    ];
    dev = [ "py-spy>=5.13,<7.0" ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q2";
    pins = [ "protobuf>=5.11" ];
  };
}
