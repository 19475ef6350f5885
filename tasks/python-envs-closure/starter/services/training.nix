{
  description = "Safety courses.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "celery[redis]>=3.2"
      "django>=1.13,<1.17 +locales"
      "djangorestframework>=3.1"
      "google-api-client>=4.11,<6.0 +discovery"
      "gunicorn>=3.9"
      "jinja2>=5.13"
      "lxml>=0.12"
      "pillow>=2.5"
      "psycopg>=5.8,<6.0"
      "typing-extensions>=4.14,<4.16"
    ];
  };

  groups = {
    test = [
      "pytest>=1.2,<1.6"
      "hypothesis>=4.0"
    ];
    dev = [
      "mypy>=5.10,<5.13"
      "ipython>=1.5,<2.1"
    ];
  };

  deploy = {
    python = "3.11";
    updated = "2024-Q3";
    pins = [
      "urllib3>=0.9,<0.10"
      "typing-extensions>=4.14,<4.16"
    ];
    overrides.psycopg.without = [ "tests" ];
  };
}
