-- Opens a file, prints its diagnostics, applies the quick fix of its first error, and saves.
local function wait_for(what, condition)
  assert(vim.wait(2 * 60 * 1000, condition, 20), "gave up waiting for " .. what)
end

local function errors()
  return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })
end

vim.cmd.edit(arg[1])
wait_for("an error", function() return #errors() > 0 end)
for _, d in ipairs(vim.diagnostic.get(0)) do
  io.write(("%d: %s %s: %s\n"):format(d.lnum + 1, vim.diagnostic.severity[d.severity], d.code, d.message))
end

vim.api.nvim_win_set_cursor(0, { errors()[1].lnum + 1, errors()[1].col })
vim.lsp.buf.code_action({ context = { only = { "quickfix" } }, apply = true })
wait_for("the fix", function() return #errors() == 0 end)
vim.cmd.write()
