{
  description = "Where growers report harvests.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "babel>=3.7 +locales"
      "django>=1.12,<1.17"
      "google-api-client>=4.11,<6.0 +discovery"
      "gunicorn>=3.9"
      "lxml>=0.12"
      "packaging>=5.13"
      "phonenumbers>=1.8,<1.11"
      "psycopg>=5.8,<6.0"
      "sentry-sdk>=1.14"
      "stripe>=0.3,<0.6"
      "weasyprint>=0.10,<1.0"
    ];
  };

  groups = {
    test = [
      "pytest>=1.2"
      "hypothesis>=3.0,<5.0"
    ];
    dev = [
      "mypy>=5.7"
      "sphinx>=5.3,<6.0"
    ];
  };

  deploy = {
    python = "3.11";
    updated = "2024-Q3";
    pins = [
      "protobuf>=5.9,<5.10"
      "typing-extensions>=4.14,<4.16"
    ];
  };
}
