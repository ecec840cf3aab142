# Start-up code, system calls and board files for every multilib of one target.
#
#   make TARGET=sparc-elf|mips-elf BUILD=DIR DESTDIR=PREFIX install
#
# The cross tools and newlib's headers must be installed.  BUILD may not contain a space.
# EXTRA_FLAGS adds compiler flags.

ifeq ($(and $(filter sparc-elf mips-elf,$(TARGET)),$(BUILD)),)
$(error usage: make TARGET=sparc-elf|mips-elf BUILD=DIR [DESTDIR=PREFIX install])
endif

CPU := $(TARGET:-elf=)
BOARD_sparc := leon3
BOARD_mips := malta
BOARD := $(BOARD_$(CPU))

# A LEON2 takes all of a LEON3's code, but for the note that names its QEMU machine.
BOARDS := $(BOARD) $(if $(filter sparc,$(CPU)),leon2)
MACHINE_leon2 := leon2_generic
MACHINE_leon3 := leon3_generic
MACHINE_malta := malta

# The runtime's own data stays out of MIPS's small-data area, whatever -G the program uses.
FLAGS_mips := -G0
FLAGS := $(EXTRA_FLAGS) -std=gnu11 -Os -g -fdebug-prefix-map="$$PWD"=runtime \
    -Wall -Wextra -Werror -ffunction-sections -fdata-sections -MMD -MP \
    -Iinclude -Icommon -Iboards $(FLAGS_$(CPU))

# The system calls that have a name with an underscore as well as a plain one.
CALLS := close execve fcntl fork fstat getentropy getpid gettimeofday isatty kill link lseek \
    mkdir open read sbrk stat times unlink wait write

USER_START := qemu-user/$(CPU)/entry.S common/start.c
BOARD_START := $(filter-out %/interrupt.S,$(wildcard boards/$(BOARD)/*.S)) boards/start.c \
    common/start.c
COMMON := $(filter-out $(USER_START),$(wildcard common/*.c)) common/no_gprof.S \
    $(CALLS:%=common/plain_%)
USER_LIBRARY := $(COMMON) $(wildcard qemu-user/*.c) qemu-user/$(CPU)/trap.S
BOARD_LIBRARY := $(COMMON) \
    $(filter-out $(BOARD_START),$(wildcard boards/*.c boards/$(BOARD)/*.[cS]))
NOSYS_LIBRARY := $(COMMON) $(wildcard nosys/*.c) boards/absent.c boards/signals.c \
    qemu-user/$(CPU)/trap.S
ATOMIC_LIBRARY := $(filter-out atomic/integer.c,$(wildcard atomic/*.c)) \
    $(addprefix atomic/integer_,1 2 4 8)
LIBRARIES := libqemu-user.a lib$(BOARD).a libnosys.a libatomic.a
PRODUCTS := crt0.o $(BOARDS:=-crt0.o) $(LIBRARIES)

# GCC prints each multilib as DIRECTORY;@OPTION@OPTION.
MULTILIBS := $(subst ;,|,$(shell $(TARGET)-gcc -print-multi-lib))
ifeq ($(MULTILIBS),)
$(error $(TARGET)-gcc is not on PATH)
endif
directory_of = $(firstword $(subst |, ,$1))
options_of = $(subst @, -,$(word 2,$(subst |, ,$1)))
DIRECTORIES := $(foreach multilib,$(MULTILIBS),$(call directory_of,$(multilib)))
OUT := $(BUILD)/$(TARGET)

.PHONY: all install
.DELETE_ON_ERROR:
MAKEFLAGS += --no-builtin-rules
all: $(foreach directory,$(DIRECTORIES),$(PRODUCTS:%=$(OUT)/$(directory)/%))

# $1 is the output directory and $2 the multilib's options.
define multilib_rules
$1/objects/%.o: % Makefile
	@mkdir -p $$(@D)
	$(TARGET)-gcc $2 $$(FLAGS) -c $$< -o $$@

$1/objects/common/plain_%.o: common/plain_name.S Makefile
	@mkdir -p $$(@D)
	$(TARGET)-gcc $2 $$(FLAGS) -DNAME=$$* -c $$< -o $$@

$1/objects/atomic/integer_%.o: atomic/integer.c Makefile
	@mkdir -p $$(@D)
	$(TARGET)-gcc $2 $$(FLAGS) -DBYTES=$$* -c $$< -o $$@

$1/objects/boards/note_%.o: boards/note.S Makefile
	@mkdir -p $$(@D)
	$(TARGET)-gcc $2 $$(FLAGS) -DMACHINE='"$$(MACHINE_$$*)"' -c $$< -o $$@

$1/crt0.o: $(USER_START:%=$1/objects/%.o)
$(foreach board,$(BOARDS),$(eval $1/$(board)-crt0.o: $(BOARD_START:%=$1/objects/%.o) \
    $1/objects/boards/note_$(board).o))
$1/crt0.o $(BOARDS:%=$1/%-crt0.o):
	$(TARGET)-gcc $2 -r -nostdlib $$^ -o $$@

$1/libqemu-user.a: $(USER_LIBRARY:%=$1/objects/%.o)
$1/lib$(BOARD).a: $(BOARD_LIBRARY:%=$1/objects/%.o)
$1/libnosys.a: $(NOSYS_LIBRARY:%=$1/objects/%.o)
$1/libatomic.a: $(ATOMIC_LIBRARY:%=$1/objects/%.o)
$(LIBRARIES:%=$1/%):
	rm -f $$@
	$(TARGET)-ar rcsD $$@ $$^

-include $(wildcard $1/objects/*/*.d $1/objects/*/*/*.d)
endef
$(foreach multilib,$(MULTILIBS),$(eval \
    $(call multilib_rules,$(OUT)/$(call directory_of,$(multilib)),$(call options_of,$(multilib)))))

install: all
	@test -n "$(DESTDIR)" || { echo "make install needs DESTDIR=PREFIX" >&2; exit 1; }
	for directory in $(DIRECTORIES); do \
	    install -D -m 644 -t "$(DESTDIR)/$(TARGET)/lib/$$directory" \
	        $(PRODUCTS:%=$(OUT)/$$directory/%) || exit; \
	done
	install -m 644 -t "$(DESTDIR)/$(TARGET)/lib" specs/*.specs \
	    boards/board-sections.ld $(BOARDS:%=boards/%/*.ld) $(BOARDS:%=boards/%/*.specs)
	install -D -m 644 -t "$(DESTDIR)/$(TARGET)/include" include/*.h
	install -D -m 644 -t "$(DESTDIR)/share/aes-ise" cmake/$(TARGET).cmake cmake/toolchain.cmake \
	    meson/$(CPU)*.ini
	install -D meson/pkg-config "$(DESTDIR)/bin/$(TARGET)-pkg-config"
