{
  description = "Pays seasonal pickers.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.10,<1.17"
      "django>=1.13"
      "google-api-client>=4.11,<6.0 +discovery"
      "gunicorn>=3.9"
      "openpyxl>=4.13"
      "packaging>=5.13"
      "pandas[excel]>=3.9"
      "pillow>=2.3"
      "psycopg>=5.8,<6.0"
      "reportlab>=2.13,<3.2"
      "typing-extensions>=4.14"
      "urllib3>=0.8"
    ];
    fromSource = [ "psycopg" ];
  };

  groups = {
    test = [ "pytest>=1.2,<1.6" ];
    dev = [
      "mypy>=5.11,<5.13"
      "ruff>=1.7"
    ];
  };

  deploy = {
    python = "3.12";
    updated = "2024-Q4";
    tools = [ "vim" ];
  };
}
