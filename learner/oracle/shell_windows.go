package oracle

import (
	"os/exec"
	"syscall"
)

// shell gives the command line whole, because os/exec would escape its quotes with backslashes,
// which cmd.exe does not read. With /S, it removes only the outer quotes.
func shell(command string) *exec.Cmd {
	cmd := exec.Command("cmd")
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd /S /C "` + command + `"`}
	return cmd
}
