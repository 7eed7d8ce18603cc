document.body.innerHTML = '<select id="s"><option>a</option><option value="2" selected>b</option></select>';
s.onchange = () => console.log('change', s.value, s.selectedIndex);
s.dispatchEvent(new Event('change'));
s.value = 'a'; s.dispatchEvent(new Event('change'));
s.value = 'z'; s.dispatchEvent(new Event('change'));
