import tabula


def engine():
    return f"tabula {tabula.VERSION}"
