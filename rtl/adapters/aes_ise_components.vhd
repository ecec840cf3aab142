-- The Verilog modules as VHDL components.  docs/wiring.md describes them.
-- SPDX-License-Identifier: MIT
library ieee;
use ieee.std_logic_1164.all;

package aes_ise_components is
  component aes_ise_leon
    generic (
      SBOX         : integer range 0 to 1 := 0;
      MIXCOL       : integer range 0 to 1 := 0;
      SBOX4        : integer range 0 to 1 := 0;
      MIXCOL4      : integer range 0 to 1 := 0;
      SBOX4S       : integer range 0 to 1 := 0;
      MIXCOL4S     : integer range 0 to 1 := 0;
      AESENC       : integer range 0 to 1 := 0;
      SMIX         : integer range 0 to 1 := 0;
      SMIXW        : integer range 0 to 1 := 0;
      GFMMUL       : integer range 0 to 1 := 0;
      DESPERM      : integer range 0 to 1 := 0;
      DESF         : integer range 0 to 1 := 0;
      MMUL16       : integer range 0 to 1 := 0;
      TILE         : integer range 0 to 1 := 0;
      CLMUL        : integer range 0 to 1 := 0;
      CLMUL_CYCLES : integer range 1 to 8 := 1;
      FAST_SBOX    : integer range 0 to 1 := 0;
      STAGES       : integer range 1 to 2 := 1;
      EARLY_DECODE : integer range 0 to 1 := 0);
    port (
      clk         : in  std_logic;
      rstn        : in  std_logic;
      core_holdn  : in  std_logic;
      holdn       : out std_logic;
      d_inst      : in  std_logic_vector(31 downto 0);
      d_ours      : out std_logic;
      d_reads_rs2 : out std_logic;
      d_rs2       : out std_logic_vector(4 downto 0);
      d_writes_rd : out std_logic;
      d_late      : out std_logic;
      next_inst   : in  std_logic_vector(31 downto 0);
      e_inst      : in  std_logic_vector(31 downto 0);
      e_annul     : in  std_logic;
      e_op1       : in  std_logic_vector(31 downto 0);
      e_op2       : in  std_logic_vector(31 downto 0);
      e_illegal   : out std_logic;
      e_select    : out std_logic;
      e_result    : out std_logic_vector(31 downto 0);
      m_select    : out std_logic;
      m_result    : out std_logic_vector(31 downto 0);
      x_annul     : in  std_logic;
      x_trap      : in  std_logic);
  end component;

  component aes_ise_pipeline
    generic (
      MIPS         : integer range 0 to 1 := 0;
      SBOX         : integer range 0 to 1 := 0;
      MIXCOL       : integer range 0 to 1 := 0;
      SBOX4        : integer range 0 to 1 := 0;
      MIXCOL4      : integer range 0 to 1 := 0;
      SBOX4S       : integer range 0 to 1 := 0;
      MIXCOL4S     : integer range 0 to 1 := 0;
      AESENC       : integer range 0 to 1 := 0;
      SMIX         : integer range 0 to 1 := 0;
      SMIXW        : integer range 0 to 1 := 0;
      GFMMUL       : integer range 0 to 1 := 0;
      DESPERM      : integer range 0 to 1 := 0;
      DESF         : integer range 0 to 1 := 0;
      MMUL16       : integer range 0 to 1 := 0;
      TILE         : integer range 0 to 1 := 0;
      CLMUL        : integer range 0 to 1 := 0;
      CLMUL_CYCLES : integer range 1 to 8 := 1;
      FAST_SBOX    : integer range 0 to 1 := 0;
      STAGES       : integer range 1 to 2 := 1;
      EARLY_DECODE : integer range 0 to 1 := 0;
      RETIRE_DELAY : natural := 2);
    port (
      clk         : in  std_logic;
      reset       : in  std_logic;
      hold        : in  std_logic;
      stall       : out std_logic;
      next_valid  : in  std_logic;
      next_insn   : in  std_logic_vector(31 downto 0);
      valid       : in  std_logic;
      cancel      : in  std_logic;
      insn        : in  std_logic_vector(31 downto 0);
      rs1         : in  std_logic_vector(31 downto 0);
      rs2         : in  std_logic_vector(31 downto 0);
      old_rd      : in  std_logic_vector(31 downto 0);
      rs1_next    : in  std_logic_vector(31 downto 0);
      rs2_next    : in  std_logic_vector(31 downto 0);
      illegal     : out std_logic;
      writes_rd   : out std_logic;
      rd          : out std_logic_vector(4 downto 0);
      late        : out std_logic;
      result      : out std_logic_vector(31 downto 0);
      late_result : out std_logic_vector(31 downto 0);
      retire      : in  std_logic);
  end component;

  component aes_ise
    generic (
      MIPS            : integer range 0 to 1 := 0;
      SBOX            : integer range 0 to 1 := 0;
      MIXCOL          : integer range 0 to 1 := 0;
      SBOX4           : integer range 0 to 1 := 0;
      MIXCOL4         : integer range 0 to 1 := 0;
      SBOX4S          : integer range 0 to 1 := 0;
      MIXCOL4S        : integer range 0 to 1 := 0;
      AESENC          : integer range 0 to 1 := 0;
      SMIX            : integer range 0 to 1 := 0;
      SMIXW           : integer range 0 to 1 := 0;
      GFMMUL          : integer range 0 to 1 := 0;
      DESPERM         : integer range 0 to 1 := 0;
      DESF            : integer range 0 to 1 := 0;
      MMUL16          : integer range 0 to 1 := 0;
      TILE            : integer range 0 to 1 := 0;
      CLMUL           : integer range 0 to 1 := 0;
      CLMUL_CYCLES    : integer range 1 to 8 := 1;
      FAST_SBOX       : integer range 0 to 1 := 0;
      STEADY_OPERANDS : integer range 0 to 1 := 0);
    port (
      clk       : in  std_logic;
      reset     : in  std_logic;
      valid     : in  std_logic;
      hold      : in  std_logic;
      insn      : in  std_logic_vector(31 downto 0);
      rs1       : in  std_logic_vector(31 downto 0);
      rs2       : in  std_logic_vector(31 downto 0);
      old_rd    : in  std_logic_vector(31 downto 0);
      rs1_next  : in  std_logic_vector(31 downto 0);
      rs2_next  : in  std_logic_vector(31 downto 0);
      result    : out std_logic_vector(31 downto 0);
      rd        : out std_logic_vector(4 downto 0);
      writes_rd : out std_logic;
      illegal   : out std_logic;
      stall     : out std_logic);
  end component;
end package;
