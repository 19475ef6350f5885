{
  description = "Screens for our staff.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "django>=1.15"
      "djangorestframework>=4.1"
      "google-api-client>=5.0 +discovery"
      "gunicorn>=3.9"
      "lxml>=0.14"
      "openpyxl>=4.13"
      "opentelemetry[grpc]>=1.10"
      "psycopg>=5.11"
      "typing-extensions>=4.14"
    ];
  };

  groups = {
    test = [
      "pytest>=1.5"
      "moto>=1.4"
    ];
    dev = [ "ruff>=1.13" ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q4";
  };
}
