{
  description = "Bids for supply contracts.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "babel>=3.7 +locales"
      "django>=1.15"
      "google-api-client>=4.11 +discovery"
      "gunicorn>=3.9"
      "openpyxl>=4.13"
      "opentelemetry[grpc]>=1.9"
      "phonenumbers>=1.9"
      "pillow>=2.7"
      "psycopg>=5.8"
      "reportlab>=2.13"
      "requests>=1.1"
    ];
  };

  groups = {
    test = [ "pytest>=1.3" ];
    dev = [
      "ruff>=1.11"
      "sphinx>=6.0"
    ];
  };

  deploy = {
    python = "3.12";
    updated = "2025-Q4";
    pins = [
      "numpy>=5.3"
      "certifi>=4.0"
    ];
    tools = [
      "postgresql"
      "curl"
    ];
    overrides.reportlab.without = [ "tests" ];
  };
}
