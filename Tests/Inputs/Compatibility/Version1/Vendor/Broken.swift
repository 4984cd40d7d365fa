func (
