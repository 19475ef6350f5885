NAME = upcheck
EXT = .sh
all: upcheck
install:
	install -D upcheck $(PREFIX)/bin/$(NAME)$(EXT)
