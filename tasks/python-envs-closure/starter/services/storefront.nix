{
  description = "The public shop.";

  project = {
    python = [ "3.11" ];
    dependencies = [
      "boto3>=1.16"
      "click>=3.4"
      "django>=1.17"
      "google-api-client>=4.11 +discovery"
      "gunicorn>=3.9"
      "jinja2>=5.12"
      "lxml>=0.19"
      "psycopg>=5.8"
      "reportlab>=2.13"
      "sentry-sdk>=1.17"
      "stripe>=0.3"
      "weasyprint>=0.14"
    ];
  };

  groups = {
    test = [
      "pytest>=1.5"
      "hypothesis>=6.0"
      "moto>=1.4"
    ];
    dev = [
      "ipython>=2.2"
      "ruff>=1.11"
    ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q4";
    groups = [ "dev" ];
  };
}
