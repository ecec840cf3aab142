# Builds the native parts of the aes-ise command, and installs it without its dependencies.
#
#   make QEMU_INCLUDE=FOLDER BUILD=FOLDER DESTDIR=PREFIX install

BUILD ?= build
CFLAGS ?= -O2
flags := -std=gnu11 -Wall -Wextra -I../isa -DAES_ISE_LOADS_EXTENSIONS $(CFLAGS)
glib_includes := $(patsubst -I%,-isystem %,$(shell pkg-config --cflags glib-2.0))
table := $(wildcard ../isa/aes_ise/*.*)
plugin := $(wildcard plugin/*.[ch] plugin/*/*.[ch])
home = $(DESTDIR)/lib/aes-ise

.PHONY: all install install-native
.DELETE_ON_ERROR:

all: $(BUILD)/plugin.so $(BUILD)/units

# One link-time-optimised unit, since each guest instruction passes through several files.
$(BUILD)/plugin.so: $(plugin) $(table) $(QEMU_INCLUDE)/qemu-plugin.h Makefile
	mkdir -p $(BUILD)
	$(CC) $(flags) -isystem $(QEMU_INCLUDE) $(glib_includes) -flto -flto-partition=one -fPIC -fvisibility=hidden \
	    -shared $(filter %.c,$(plugin)) -o $@ $(shell pkg-config --libs glib-2.0)

$(BUILD)/units: units.c $(table) Makefile
	mkdir -p $(BUILD)
	$(CC) $(flags) $< -o $@

install-native: all
	install -D -t "$(home)" $(BUILD)/plugin.so $(BUILD)/units
	install -D -t "$(DESTDIR)/bin" aes-ise

install: install-native
	mkdir -p "$(home)/python"
	rsync -r --exclude=__pycache__ --exclude='.*_cache' aes_ise "$(home)/python"
