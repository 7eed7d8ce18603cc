Promise.resolve()
.then(()=>new Error('x'))
.then(r=>console.log('then',r.message))
.catch(e=>console.log('catch'));
