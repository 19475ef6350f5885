{
  description = "Tickets and answers.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.14"
      "django>=1.15 +locales"
      "gunicorn>=3.9"
      "jinja2>=6.0"
      "openpyxl>=4.13"
      "opentelemetry[grpc]>=1.10"
      "phonenumbers>=1.8"
      "protobuf>=5.9"
      "psycopg>=5.11"
    ];
  };

  groups = {
    test = [
      "pytest>=1.6"
      "faker>=2.6"
    ];
    dev = [ "ipython>=2.4" ];
  };

  deploy = {
    python = "3.13";
    updated = "2025-Q4";
    pins = [
      "typing-extensions>=6.0"
      "urllib3>=0.12"
    ];
  };
}
