{
  description = "Sells surplus lots.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "celery[redis]>=3.2,<4.2"
      "click>=3.4"
      "django>=1.12"
      "gunicorn>=3.9,<3.10"
      "openpyxl>=4.13,<5.3"
      "phonenumbers>=1.8"
      "psycopg>=5.8"
      "stripe>=0.3,<0.6"
      "urllib3>=0.10"
      "weasyprint>=0.10"
    ];
  };

  groups = {
    test = [
      "pytest>=1.5,<1.6"
      "faker>=2.0,<2.3"
      "moto>=1.0"
    ];
    dev = [
      "ipython>=2.0,<2.2"
      "sphinx>=5.3"
    ];
  };

  deploy = {
    python = "3.10";
    updated = "2024-Q4";
    pins = [ "certifi>=4.0" ];
  };
}
